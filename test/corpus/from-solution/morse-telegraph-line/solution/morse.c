#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *LETTERS[] = {".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..", "--",
    "-.", "---", ".--.", "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--.."};
static const char *DIGITS[] = {"-----", ".----", "..---", "...--", "....-", ".....", "-....", "--...", "---..", "----."};

int main(void) {
    char line[128];
    int signals = 0;

    printf("=== Telegraph Office ===\n");
    printf("Message to send: ");
    if (!fgets(line, sizeof line, stdin)) return 1;
    line[strcspn(line, "\r\n")] = '\0';

    printf("Morse:");
    for (int i = 0; line[i]; i++) {
        unsigned char c = line[i];
        if (isalnum(c)) {
            const char *code = isdigit(c) ? DIGITS[c - '0'] : LETTERS[toupper(c) - 'A'];
            printf(" %s", code);
            signals += strlen(code);
        } else {
            printf(c == ' ' ? " /" : " ?");
        }
    }
    printf("\nSignals: %d\n", signals);
    return 0;
}
