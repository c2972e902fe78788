MORSE_CODE_DICT = { 'A':'.-', 'B':'-...',
      'C':'-.-.', 'D':'-..', 'E':'.', 'F':'..-.', 'G':'--.', 'H':'....',
      'I':'..', 'J':'.---', 'K':'-.-', 'L':'.-..', 'M':'--', 'N':'-.',
      'O':'---', 'P':'.--.', 'Q':'--.-', 'R':'.-.', 'S':'...', 'T':'-',
      'U':'..-', 'V':'...-', 'W':'.--', 'X':'-..-', 'Y':'-.--', 'Z':'--..',
      '1':'.----', '2':'..---', '3':'...--', '4':'....-', '5':'.....', '6':'-....',
      '7':'--...', '8':'---..', '9':'----.', '0':'-----', ' ':'/'}

msg = input("Type something to convert: ")
cipher = ''
for letter in msg.upper():
    if letter in MORSE_CODE_DICT:
        cipher += MORSE_CODE_DICT[letter] + ' '
    else:
        cipher += '? '
print(msg, "in morse code is")
print(cipher)
print("Thats", cipher.count('.')+cipher.count('-'), "signals")
