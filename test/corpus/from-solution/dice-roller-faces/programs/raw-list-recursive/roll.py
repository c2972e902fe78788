from random import choice
sides=[1,2,3,4,5,6]
def game():
  print("🎲 How many dices do u want to throw")
  a=int(input())
  if a>6 or a<1:
    print("❌ nope thats not allowed")
    game()
    return
  l=[choice(sides) for i in range(a)]
  print(l)
  print("they add up to  ",sum(l),"🎉")
  print("wanna throw more? y or n")
  b=input()
  if b=="y":
    game()
  else:
    print("ok byee 👋")
game()
