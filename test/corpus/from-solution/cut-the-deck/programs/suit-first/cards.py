import random

suit = random.choice(["hearts","diamonds","spades","clubs"])
rank = random.choice([2,3,4,5,6,7,8,9,10,"jack","queen","king","ace"])
print("suit:",suit)
print("rank:",rank)
if suit in ("hearts","diamonds"):
    print("color: red")
else :
    print("color: black")
