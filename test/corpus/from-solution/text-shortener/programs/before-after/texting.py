print("~~ TXT SHRTNR ~~")
msgs = 0
saved_all = 0
line = input("Type something (quit to stop): ")
while line != "quit":
    out = []
    for w in line.split(" "):
        if w == "and":
            out.append("&")
        elif w == "you":
            out.append("u")
        elif w == "are":
            out.append("r")
        else:
            new = w[0]
            for ch in w[1:]:
                if ch.lower() not in "aeiou":
                    new += ch
            out.append(new)
    result = " ".join(out)
    saved = len(line) - len(result)
    print('Before: "' + line + '"')
    print('After:  "' + result + '"')
    print("You saved", saved, "characters!")
    msgs += 1
    saved_all += saved
    line = input("Type something (quit to stop): ")
print("You shortened", msgs, "messages and saved", saved_all, "characters.")
