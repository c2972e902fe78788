#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
const char *pickWord()
{
    switch (rand() % 6 + 1) {
    case 1: return "pepper";
    case 2: return "garlic";
    case 3: return "garden";
    case 4: return "plants";
    case 5: return "planet";
    }
    return "pencil";
}
int main()
{
    char buf[100];
    int attempt = 0, ok = 0;
    srand(time(NULL));
    const char *w = pickWord();
    printf("------ WORD GUESSING GAME ------\n");
    do {
        attempt++;
        printf("\nAttempt %d\nWord : ", attempt);
        for (int j = 0; j < 6; j++) putchar(j < attempt ? w[j] : '-');
        printf("\nEnter the word : ");
        fgets(buf, 100, stdin);
        buf[strcspn(buf, "\n")] = 0;
        ok = !strcmp(buf, w);
        printf(ok ? "Correct guess!\n" : "Wrong guess!\n");
    } while (!ok && attempt < 4);
    if (ok) printf("\nCongratulations, you scored %d points\n", (5 - attempt) * 10);
    else printf("\nBetter luck next time, the word was %s. You scored 0 points\n", w);
}
