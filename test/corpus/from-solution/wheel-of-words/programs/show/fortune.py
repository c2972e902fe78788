import random
def spin():
    x=random.random()
    if x<1/3: return 100
    if x<2/3: return 200
    return 500
words="tomato garden letter rocket banana".split()
random.shuffle(words)
secret=words[0]
board=["_"]*len(secret)
tried=set()
bank=0
turn=1
print("$$$ WHEEL OF FORTUNE $$$")
while turn<=6 and "_" in board:
    print(f"\nTurn {turn} of 6   Bank: ${bank}")
    print(" ".join(board))
    v=spin()
    print(f"The wheel lands on... ${v}!")
    l=input("Call a letter: ").lower()
    turn+=1
    if l in tried:
        print("You allready called that one")
        continue
    tried.add(l)
    hits=[i for i in range(len(secret)) if secret[i]==l]
    for i in hits: board[i]=l
    bank+=v*len(hits)
    print(f"Yes! {len(hits)} of those, worth ${v*len(hits)}" if hits else f"Sorry, no {l}")
print("Out of turns!" if "_" in board else "Puzzle solved!")
print(f"Answer: {secret}\nYou take home ${bank}")
