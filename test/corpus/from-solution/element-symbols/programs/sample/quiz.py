import random
table = {"gold": "Au", "iron": "Fe", "sodium": "Na", "silver": "Ag", "lead": "Pb", "copper": "Cu"}
score = 0
for e in random.sample(list(table), 4):
    s = table[e]
    if input(f"What is the symbol for {e}? ").lower() == s.lower():
        print("Correct!")
        score += 2
    else:
        print(f"Wrong. It starts with {s[0]}.")
        if input("Second try: ").lower() == s.lower():
            print("Correct!")
            score += 1
        else:
            print(f"Wrong. The symbol is {s}.")
print("Score:", score, "out of 8")
print("You passed." if score >= 4 else "You failed.")
