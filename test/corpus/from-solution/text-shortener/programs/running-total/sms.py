table = str.maketrans("", "", "aeiouAEIOU")
special = dict(zip(["and", "you", "are"], "&ur"))
savings = []
print("I make your texts shorter. Say quit when you are finished.")
while True:
    text = input("> ")
    if text == "quit":
        break
    small = " ".join(special.get(w, w[0] + w[1:].translate(table)) for w in text.split())
    savings.append(len(text) - len(small))
    print("=>", small)
    print(f"{savings[-1]} saved this time, {sum(savings)} so far")
print(f"Number of texts: {len(savings)}")
print(f"Grand total saved: {sum(savings)}")
print("cya l8r")
