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
GENERA = word_set("""
    abies acer alnus araucaria betula carpinus carya castanea cedrus cocos corymbia cupressus elaeis
    eucalyptus fagus fraxinus juglans juniperus larix liquidambar liriodendron nothofagus nyssa olea
    picea pinus platanus populus prunus pseudotsuga quercus robinia salix sorbus taxodium taxus
    thuja tilia tsuga ulmus
""")
