import random
WORDS = "CRANE CRATE GRAPE TRACE BRAVE SLATE PLANT STONE".split()
secret = random.choice(WORDS)
print("MEGACORP SYSTEM 3000")
print("BOOTING... OK")
print("CANDIDATES: " + "  ".join(WORDS))
left = 4
while left:
    print(f"\n{left} ATTEMPT(S) REMAINING " + "# " * left)
    g = input("> ").strip().upper()
    if g == secret:
        print("EXACT MATCH. WELCOME, ADMIN.")
        break
    if g not in WORDS:
        print("ERROR: UNKNOWN WORD")
        continue
    same = sum(a == b for a, b in zip(g, secret))
    print(f"ENTRY DENIED. {same}/5 CORRECT")
    left -= 1
else:
    print(f"LOCKOUT. PASSWORD: {secret}")
