from random import randint, random

player = {"meters left": 40, "oil": 8, "health": 6}
moves = []

def walk():
    n = randint(3,6)
    player["meters left"] -= n
    print(f"walked {n}m")

def run():
    n = randint(6,10)
    if random() < 1/3:
        dmg = randint(2,4)
        player["health"] -= dmg
        print(f"rockfall!! -{dmg} health")
    player["meters left"] -= n
    print(f"ran {n}m")

def search():
    if random() < .5:
        player["oil"] += 3
        print("found oil (+3)")
    else: print("didnt find anything")

def check():
    if player["health"] < 1: return "you collapsed"
    if player["meters left"] < 1: return "you got out"
    if player["oil"] < 1: return "your lamp died"

result = None
while result is None:
    print(player)
    cmd = input("[w]alk [r]un [s]earch [q]uit: ").strip()
    if cmd == 'q':
        result = "you gave up"
    elif cmd in ('w','r','s'):
        {'w':walk, 'r':run, 's':search}[cmd]()
        player["oil"] -= 1
        moves.append(cmd)
        result = check()
    else:
        print(f"'{cmd}' isnt a command")

print(f"{result} after {len(moves)} turns")
