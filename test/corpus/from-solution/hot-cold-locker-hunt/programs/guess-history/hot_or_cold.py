from random import choice

lockers = list(range(1,16))
prize = choice(lockers)
opened = []

def hint(x):
  if abs(x-prize) in [1,2]:
    return "Ooh, hot!"
  elif abs(x-prize) in [3,4,5]:
    return "Kinda warm..."
  return "Brrr, cold."

print("Can you find the prize?")
while len(opened) != 5:
  x = int(input("Locker to open -> "))
  if x not in lockers:
    print("Locker " + str(x) + " doesnt exist, try again")
    continue
  opened.append(x)
  if x == prize:
    if len(opened) == 1:
      print("You win! You only needed 1 try")
    else:
      print("You win! You needed " + str(len(opened)) + " tries")
    break
  print(hint(x))
  print("opened so far:", opened)
else:
  print("No more tries :( The prize was in locker " + str(prize))
