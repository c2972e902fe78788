from random import choice

squares = [(r, c) for r in (1, 2, 3) for c in (1, 2, 3)]
lit = set()

def push(spot):
    for s in squares:
        if abs(s[0] - spot[0]) + abs(s[1] - spot[1]) < 2:
            lit.symmetric_difference_update({s})

def display():
    print("Here is your board:")
    for r in (1, 2, 3):
        print("   ", *["O" if (r, c) in lit else "." for c in (1, 2, 3)])

print("Hi there! Somebody left the lights on.")
print("Pushing a light flips it and its neighbors. You get 10 pushes.")
for _ in range(3):
    push(choice(squares))
display()
used = 0
while lit and used < 10:
    spot = tuple(map(int, input("Type a row and a column with a space between: ").split()))
    if spot in squares:
        print(f"Click! You pushed row {spot[0]}, column {spot[1]}.")
        push(spot)
        used += 1
        display()
        print(f"There are {len(lit)} light(s) on.")
    else:
        print("Hmm, that's not a square on the board.")
if lit:
    print("That was your last push. You lost!")
else:
    print(f"Nice and dark. You won in {used} pushes!")
print("Thanks for playing :)")
