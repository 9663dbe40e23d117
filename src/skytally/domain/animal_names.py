"""English words that say what kind of animal a user's class is. All are in the singular."""


def _listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


BIRDS = _listed("""
    albatross anhinga auk auklet avocet bird booby brant chick chicken coot cormorant crane crow
    curlew dove duck duckling eagle egret eider falcon flamingo fledgling frigatebird fulmar gannet
    godwit goose gosling grebe guillemot gull hawk hen heron ibis kittiwake loon mallard murre
    nestling noddy osprey ostrich owl oystercatcher pelican penguin petrel pigeon pintail plover
    puffin raptor raven razorbill sandpiper seabird seagull shag shearwater shorebird skimmer skua
    spoonbill stork swan teal tern tropicbird turkey vulture wader waterbird waterfowl wigeon
    woodpecker
""")
CATTLE = _listed("angus bull bullock calf cattle cow heifer hereford holstein ox steer")
SHEEP = _listed("ewe hogget lamb merino ram sheep wether")
OTHER_LIVESTOCK = _listed("alpaca camel donkey foal goat horse llama mule pig piglet pony yak")

WITH_COWS = _listed("""
    bison buffalo caribou dolphin dugong elephant elk giraffe hippo lion manatee moose pup rhino
    seal walrus weaner whale wildebeest
""")
"""Beside one of these, a cow, bull or calf is not cattle."""
OTHER_WILDLIFE = _listed("""
    alligator antelope bear boar crocodile deer dog fish fox gazelle impala kangaroo otter rabbit
    reindeer shark turtle wolf zebra
""")

STAGES = _listed("""
    adult bull calf cow cub female immature juvenile male pup subadult weaner yearling young
""")
"""Ages and sexes that several kinds share."""
NOT_ANIMALS = _listed("""
    alder ash aspen background bale beech birch boat broadleaf building burrow bush car carcass
    cedar conifer egg elm eucalyptus fence fir hole house human larch log mangrove maple mound nest
    oak other palm people person pine plant poplar rock sapling seedling shadow shrub spruce stump
    tractor tree trough truck vehicle weed willow
""")
