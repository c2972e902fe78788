import random
logo = r"""
 .-----. .-----.
 |A    | |K    |   B L A C K
 |  /\ | | \/  |      J A C K
 |  \/ | | /\  |   ~ get to 21 ~
 '-----' '-----'
"""
def deal_card():
  cards = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
  return random.choice(cards)

def calc(hand):
  while sum(hand) > 21 and 11 in hand:
    hand.remove(11)
    hand.append(1)
  return sum(hand)

def compare(u, c):
  if u > 21:
    return "You went over. You lose 😭"
  elif c > 21:
    return "Computer went over. You win 😁"
  elif u == c:
    return "Draw 🙃"
  elif u > c:
    return "You win 😎"
  else:
    return "You lose 😤"

def game():
  print("\n" * 5)
  print(logo)
  user = []
  comp = []
  for _ in range(2):
    user.append(deal_card())
    comp.append(deal_card())
  over = False
  while not over:
    u = calc(user)
    print(f"    Your cards: {user}, current score: {u}")
    print(f"    Computer's first card: {comp[0]}")
    if u < 21 and input("Type 'y' to hit, type 'n' to pass: ") == "y":
      user.append(deal_card())
    else:
      over = True
  c = calc(comp)
  while u <= 21 and c < 17:
    comp.append(deal_card())
    c = calc(comp)
  print(f"  Your final hand: {user}, final score: {u}")
  print(f"  Computer's final hand: {comp}, final score: {c}")
  print(compare(u, c))
  if input("Do you want to play another game of Blackjack? Type 'y' or 'n': ") == "y":
    game()

game()
