import random
class Deck:
    def __init__(self):
        self.cards=[(v,s) for v in range(2,15) for s in ("Spades","Hearts","Diamonds","Clubs")]
        random.shuffle(self.cards)
    def deal(self): return self.cards.pop()
def name(v): return {11:"J",12:"Q",13:"K",14:"A"}.get(v,str(v))
scores=[]
while True:
    size=int(input("Hand size? "))
    d=Deck()
    hand=sorted([d.deal() for _ in range(size)],reverse=True)
    print("--- Hand",len(scores)+1,"---")
    for suit in ("Spades","Hearts","Diamonds","Clubs"):
        print(suit+":"," ".join(name(v) for v,s in hand if s==suit) or "-")
    scores.append(sum(v-10 for v,s in hand if v>10))
    print("High card points:",scores[-1])
    print("Advice:","open" if scores[-1]>=10 else "pass")
    if input("Keep going? [y/n] ")!="y": break
print(f"You played {len(scores)} hands, the best one scored {max(scores)}")
