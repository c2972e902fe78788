print("Hi! I count the characters in anything you write.")
msg = input("What is your message?\n")
tally = {"vowels": 0, "consonants": 0, "digits": 0, "spaces": 0}
for x in msg.casefold():
    if x.isspace():
        tally["spaces"] += 1
    elif x.isnumeric():
        tally["digits"] += 1
    elif x.isalpha():
        tally["vowels" if x in "aeiou" else "consonants"] += 1
print("Counting...")
for kind in tally:
    print("Total", kind, "found:", tally[kind])
if msg:
    print("Fun fact: {:.1f}% of your message is vowels!".format(100 * tally["vowels"] / len(msg)))
