VOWELS = ['a', 'e', 'i', 'o', 'u']

def pig(word):
    if word[0] in VOWELS:
        return word + 'way'
    front = ''
    while word != '' and word[0] not in VOWELS:
        front = front + word[0]
        word = word[1:]
    return word + front + 'ay'

text = input('What would you like to translate? ')
new = []
for word in text.lower().split(' '):
    new.append(pig(word))
print('"' + text + '" in pig latin is "' + ' '.join(new) + '".')
