import random, operator
OPS = {'+': operator.add, '-': operator.sub, '*': operator.mul}

def make_problem():
    sym = random.choice(list(OPS.keys()))
    n1 = random.randint(1,9)
    n2 = random.randint(1,9)
    if sym == '-' and n2 > n1:
        n1, n2 = n2, n1
    return n1, sym, n2

def main():
    print("~~~ MATH QUIZ ~~~")
    total = 0
    while total < 1 or total > 8:
        total = int(input("Number of questions (1-8): "))
    score = 0
    for q in range(1, total+1):
        n1, sym, n2 = make_problem()
        print(f"\nQuestion {q} of {total}")
        reply = int(input(f"{n1} {sym} {n2} = "))
        if reply == OPS[sym](n1, n2):
            score += 1
            print("Thats right!")
        else:
            print("Sorry, it was", OPS[sym](n1, n2))
    print(f"\nYou scored {score}/{total} ({score/total*100:.1f}%)")
main()
