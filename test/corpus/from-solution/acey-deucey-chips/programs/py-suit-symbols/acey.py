import random

order = ['2','3','4','5','6','7','8','9','10','J','Q','K','A']
deck = [r+s for r in order for s in '♠♥♦♣']
random.shuffle(deck)

def value(card):
  return order.index(card[:-1])

money = 100
rounds = 0
again = 'y'
print('~~~ ACEY DEUCEY ~~~')
while again == 'y':
  rounds += 1
  hand = sorted([deck.pop(), deck.pop()], key=value)
  print()
  print(hand[0], '  ??  ', hand[1])
  bet = int(input(f'How much do you wanna bet? (0-{money}) '))
  while bet > money or bet < 0:
    print('nope cant bet that')
    bet = int(input(f'How much do you wanna bet? (0-{money}) '))
  if bet == 0:
    print('chicken!!')
  else:
    mid = deck.pop()
    print('you drew', mid)
    if value(hand[0]) < value(mid) < value(hand[1]):
      money += bet
      print('nice, you won', bet)
    else:
      money -= bet
      print('ouch, you lost', bet)
  print('you have', money, 'chips')
  if money == 0 or rounds == 6:
    again = 'n'
  else:
    again = input('keep going? y/n ')
print('You walk away with', money, 'chips')
