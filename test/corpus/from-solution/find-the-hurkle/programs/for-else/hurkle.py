import random
hr=random.randint(1,4)
hc=random.randint(1,4)
for n in range(1,6):
    r=int(input("Row: "))
    c=int(input("Column: "))
    if r==hr and c==hc:
        print("You found it in",n,"guesses!")
        break
    d=""
    if r>hr: d="north"
    if r<hr: d="south"
    if c>hc: d+="west"
    if c<hc: d+="east"
    print("Go "+d+".")
else:
    print(f"It was at row {hr}, column {hc}.")
