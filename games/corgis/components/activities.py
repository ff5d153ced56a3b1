"""The Activities. All but the name of the Photo shoot is our design."""

from msgspec import Struct

from games.corgis.components.cards import Action
from games.corgis.components.names import Name
from games.kit import phrase


class Activity(Struct, frozen=True):
    """An Activity: the actions that it needs, and the hugs that it is worth."""

    id: str
    name: Name
    needs: tuple[Action, ...]
    hugs: int


_SHORTHAND = dict(zip("WFJMBN", Action, strict=True))


def _activity(id: str, needs: str, hugs: int, english: str, french: str) -> Activity:
    return Activity(id, Name(english, french), tuple(_SHORTHAND[need] for need in needs), hugs)


_ACTIVITIES = (
    _activity("catwalk", "WWW", 1, phrase("Catwalk"), "Podium"),
    _activity("stink_bomb", "FFF", 1, phrase("Stink bomb"), "Boule puante"),
    _activity("side_eye", "JJJ", 1, phrase("Side-eye"), "Regard en coin"),
    _activity("lamp_post", "MMM", 1, phrase("Lamp-post round"), "Tournée des réverbères"),
    _activity("doorbell", "BBB", 1, phrase("Doorbell"), "Coup de sonnette"),
    _activity("treat_hunt", "NNN", 1, phrase("Treat hunt"), "Chasse aux friandises"),
    _activity("fashion_show", "WWJ", 1, phrase("Fashion show"), "Défilé de mode"),
    _activity("sofa_takeover", "FFM", 1, phrase("Sofa takeover"), "Conquête du canapé"),
    _activity("window_watch", "JJB", 1, phrase("Window watch"), "Guet à la fenêtre"),
    _activity("forest_walk", "MMN", 1, phrase("Forest walk"), "Balade en forêt"),
    _activity("squirrel_chase", "BBW", 1, phrase("Squirrel chase"), "Course à l'écureuil"),
    _activity("bin_raid", "NNF", 1, phrase("Bin raid"), "Fouille des poubelles"),
    _activity("mud_bath", "WFM", 1, phrase("Mud bath"), "Bain de boue"),
    _activity("family_dinner", "FJB", 1, phrase("Family dinner"), "Repas de famille"),
    _activity("flower_bed", "JMN", 1, phrase("Flower bed"), "Massif de fleurs"),
    _activity("park_patrol", "MBW", 1, phrase("Park patrol"), "Patrouille au parc"),
    _activity("barbecue", "BNF", 1, phrase("Barbecue"), "Barbecue"),
    _activity("meet_neighbours", "NWJ", 1, phrase("Meet the neighbours"), "Visite aux voisins"),
    _activity("photo_shoot", "WWJB", 2, phrase("Photo shoot"), "Séance photo"),
    _activity("vet_visit", "FFMN", 2, phrase("Vet visit"), "Visite chez le véto"),
    _activity("royal_parade", "JJBW", 2, phrase("Royal parade"), "Parade royale"),
    _activity("camping_trip", "MMNF", 2, phrase("Camping trip"), "Camping"),
    _activity("greet_postman", "BBWJ", 2, phrase("Greet the postman"), "Accueil du facteur"),
    _activity("picnic", "NNFM", 2, phrase("Picnic"), "Pique-nique"),
    _activity("dance_contest", "WWFF", 2, phrase("Dance contest"), "Concours de danse"),
    _activity("yoga_class", "FFJJ", 2, phrase("Yoga class"), "Cours de yoga"),
    _activity("fence_check", "JJMM", 2, phrase("Fence check"), "Inspection de la clôture"),
    _activity("night_watch", "MMBB", 2, phrase("Night watch"), "Ronde de nuit"),
    _activity("sheep_herding", "BBNN", 2, phrase("Sheep herding"), "Garde du troupeau"),
    _activity("truffle_hunt", "NNWW", 2, phrase("Truffle hunt"), "Chasse aux truffes"),
    _activity("dog_show", "WWFFJ", 3, phrase("Dog show"), "Concours canin"),
    _activity("birthday_party", "FFJJM", 3, phrase("Birthday party"), "Fête d'anniversaire"),
    _activity("king_of_block", "JJMMB", 3, phrase("King of the block"), "Roi du quartier"),
    _activity("guard_castle", "MMBBN", 3, phrase("Guard the castle"), "Garde du château"),
    _activity("rescue_mission", "BBNNW", 3, phrase("Rescue mission"), "Mission de sauvetage"),
    _activity("beach_day", "NNWWF", 3, phrase("Beach day"), "Journée à la plage"),
)

ACTIVITIES = {activity.id: activity for activity in _ACTIVITIES}
