import random
deck=[]
for s in ['Clubs','Diamonds','Hearts','Spades']:
    for r in ['Ace']+list(range(2,11))+['Jack','Queen','King']:
        deck.append(str(r)+' of '+s)
print(len(deck), "cards in deck")
card=deck[random.randint(0,len(deck)-1)]
colour='Black'
if 'Hearts' in card or 'Diamonds' in card:
    colour='Red'
print('You drew: '+card)
print('Colour: '+colour)
