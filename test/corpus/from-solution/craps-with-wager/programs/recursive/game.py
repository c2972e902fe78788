from random import randrange

def throw():
  dice=[randrange(1,7) for i in range(2)]
  print("dice:",dice,"->",sum(dice))
  return sum(dice)

def getbet(cash):
  print("whats your bet?")
  b=int(input())
  if b>0 and b<=cash:
    return b
  print("nope, not a valid bet")
  return getbet(cash)

def chase(p):
  x=throw()
  if x==p: return True
  if x==7: return False
  return chase(p)

def play(cash):
  b=getbet(cash)
  x=throw()
  if x==7 or x==11:
    print("Natural!")
    w=True
  elif x==2 or x==3 or x==12:
    print("Craps!")
    w=False
  else:
    print("you need a",x,"before a 7 (thats your point)")
    w=chase(x)
  if w:
    cash=cash+b
    print("winner winner! you now have $",cash)
  else:
    cash=cash-b
    print("you lost :( you now have $",cash)
  if cash==0:
    print("your busted, go home")
  else:
    print("go again?")
    if input()=="y":
      play(cash)
    else:
      print("ok bye, you finished with $",cash)

print("you start with $",1000)
play(1000)
