"""English words that say what kind of animal a user's class is. All are in the singular."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


BIRDS = word_set("""
    albatross anhinga auk auklet avocet bird booby brant chick chicken coot cormorant crane crow
    curlew dove duck duckling eagle egret eider falcon flamingo fledgling frigatebird fulmar gannet
    godwit goose gosling grebe guillemot gull hawk hen heron ibis kittiwake loon mallard murre
    nestling noddy osprey ostrich owl oystercatcher pelican penguin petrel pigeon pintail plover
    puffin raptor raven razorbill sandpiper seabird seagull shag shearwater shorebird skimmer skua
    spoonbill stork swan teal tern tropicbird turkey vulture wader waterbird waterfowl wigeon
    woodpecker
""")
CATTLE = word_set("angus bull bullock calf cattle cow heifer hereford holstein ox steer")
SHEEP = word_set("ewe hogget lamb merino ram sheep wether")
OTHER_LIVESTOCK = word_set("alpaca camel donkey foal goat horse llama mule pig piglet pony yak")

WITH_COWS = word_set("""
    bison buffalo caribou dolphin dugong elephant elk giraffe hippo lion manatee moose pup rhino
    seal walrus weaner whale wildebeest
""")
"""Beside one of these, a cow, bull or calf is not cattle."""
OTHER_WILDLIFE = word_set("""
    alligator antelope bear boar crocodile deer dog fish fox gazelle impala kangaroo otter rabbit
    reindeer shark turtle wolf zebra
""")

STAGES = word_set("""
    adult bull calf cow cub female immature juvenile male pup subadult weaner yearling young
""")
"""Ages and sexes that several kinds share."""
NOT_ANIMALS = word_set("""
    background bale boat building burrow bush car carcass egg fence hole house human log mound nest
    other people person plant rock seedling shadow shrub stump tractor trough truck vehicle weed
""")
