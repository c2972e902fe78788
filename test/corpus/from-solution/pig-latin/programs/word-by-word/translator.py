print("Pig Latin Lab")
words = input("Sentence please: ").lower().split()
result = ""
for w in words:
    spots = [w.find(v) for v in "aeiou" if v in w]
    if len(spots) == 0:
        t = w + "ay"
    elif min(spots) == 0:
        t = w + "way"
    else:
        t = w[min(spots):] + w[:min(spots)] + "ay"
    print("  ", w, "->", t)
    result += t + " "
print("All together:", result.strip())
