"""Words that say that a user's class is a kind of tree. All are in the singular."""

from skytally.domain.animal_names import word_set

COMMON = word_set("""
    acacia alder almond apple ash aspen avocado baobab basswood beech birch broadleaf broadleaved
    cedar cherry chestnut citrus coconut conifer coniferous cottonwood cypress deciduous douglas elm
    eucalypt eucalyptus evergreen fir gum hardwood hawthorn hazel hemlock hickory holly hornbeam
    juniper larch lime linden locust mahogany mango mangrove maple mesquite oak olive palm pecan
    pine pinyon plane poplar redwood rowan sapling sequoia snag softwood spruce sweetgum sycamore
    tamarack teak tree tupelo walnut willow yew
""")
GENERA = {
    "abies": "fir", "acer": "maple", "alnus": "alder", "araucaria": "araucaria", "betula": "birch",
    "carpinus": "hornbeam", "carya": "hickory", "castanea": "chestnut", "cedrus": "cedar",
    "cocos": "palm", "corymbia": "eucalypt", "cupressus": "cypress", "elaeis": "palm",
    "eucalyptus": "eucalypt", "fagus": "beech", "fraxinus": "ash", "juglans": "walnut",
    "juniperus": "juniper", "larix": "larch", "liquidambar": "sweetgum",
    "liriodendron": "liriodendron", "nothofagus": "nothofagus", "nyssa": "tupelo", "olea": "olive",
    "picea": "spruce", "pinus": "pine", "platanus": "plane", "populus": "poplar",
    "prunus": "prunus", "pseudotsuga": "pseudotsuga", "quercus": "oak", "robinia": "locust",
    "salix": "willow", "sorbus": "sorbus", "taxodium": "cypress", "taxus": "yew", "thuja": "thuja",
    "tilia": "linden", "tsuga": "hemlock", "ulmus": "elm",
}  # fmt: skip
"""Each with the English name of all its species, where they share one."""
