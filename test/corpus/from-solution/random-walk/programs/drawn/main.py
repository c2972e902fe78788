import random

def picture(where, size):
    s = ""
    for i in range(size + 2):
        if i == where:
            s += "O"
        elif i == 0 or i == size + 1:
            s += "~"
        else:
            s += "="
    print(s, " at", where)

while True:
    size = int(input("How long is the brige? "))
    if size < 3 or size > 9:
        print("Has to be between 3 and 9.")
    elif size % 2 == 0:
        print("Has to be an odd number.")
    else:
        break
where = (size + 1) // 2
print("Here we go!")
picture(where, size)
moves = 0
while where != 0 and where != size + 1:
    where = where + 1 if random.random() < 0.5 else where - 1
    moves += 1
    picture(where, size)
print("Splash! Fell off the", "left" if where == 0 else "right", "side")
print("It took", moves, "moves")
