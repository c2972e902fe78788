print("n", "n!", sep="\t")
answer = 1
for n in range(1, 20):
    answer *= n
    print(n, answer, sep="\t")
