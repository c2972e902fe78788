import random
import sys
oil = 8
digs = 0
key = False
luck = [random.randrange(2) for i in range(8)]

def end(text):
    print(text)
    print("Digs made:", digs)
    sys.exit()

def ask(room):
    global oil, digs, key
    while True:
        if oil == 0:
            end("Oh no! Your lamp has gone out.")
        print("== " + room + " == (" + str(oil) + " oil left)")
        c = input("Your move:\n").strip().lower()
        if c in ["east", "west"]:
            oil -= 1
            return c
        if c == "dig":
            oil -= 1
            digs += 1
            if room == "Cave" and not key and luck.pop() == 1:
                key = True
                print("Yes! The key!")
            else:
                print("Nothing but rocks.")
        else:
            print("Please use west, east or dig.")

def cave():
    while ask("Cave") == "west":
        print("There is a wall in the way.")
    tunnel()

def tunnel():
    if ask("Tunnel") == "west":
        cave()
    else:
        gate()

def gate():
    while ask("Gate room") == "east":
        if key:
            end("Hooray! You escaped the mine.")
        print("The gate is locked, find the key.")
    tunnel()

tunnel()
