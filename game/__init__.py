from game.cards import DECK, Card, card_of, parse_card
from game.deals import Deal, format_deal, parse_deal, shuffled
from game.errors import *
from game.moves import *
from game.position import *
