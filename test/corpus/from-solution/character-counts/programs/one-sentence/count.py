text = input("Type something: ")
v = c = d = s = 0
for ch in text:
    if ch in "aeiouAEIOU":
        v += 1
    elif ch.isalpha():
        c += 1
    elif ch.isdigit():
        d += 1
    elif ch == " ":
        s += 1
print(f"Your text has {v} vowels, {c} consonants, {d} digits and {s} spaces.")
