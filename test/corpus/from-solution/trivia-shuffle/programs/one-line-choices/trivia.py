from random import sample
qs = ["Which planet is the largest?", "What is the capital of Canada?", "How many bits are in a byte?",
      "Which ocean is the deepest?", "Which metal has the symbol Fe?"]
opts = ["a) Mars  b) Jupiter  c) Venus  d) Saturn", "a) Toronto  b) Vancouver  c) Ottawa  d) Montreal",
        "a) 8  b) 4  c) 16  d) 2", "a) Atlantic  b) Indian  c) Arctic  d) Pacific", "a) Lead  b) Iron  c) Gold  d) Tin"]
key = "bcadb"
right = 0
for i in sample(range(5), 5):
    print(qs[i])
    print(opts[i])
    if input("> ").lower() == key[i]:
        right = right + 1
        print("Yes!")
    else:
        print("No, the correct letter is", key[i])
    print("Score so far:", right)
    print()
print("You answered", right, "of 5 questions correctly")
