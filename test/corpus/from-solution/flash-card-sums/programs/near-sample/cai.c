#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void correctMessage(void)
{
    switch (1 + rand() % 4) {
    case 1: puts("Very good!"); break;
    case 2: puts("Excellent!"); break;
    case 3: puts("Nice work!"); break;
    case 4: puts("Keep up the good work!"); break;
    }
}

void wrongMessage(void)
{
    switch (1 + rand() % 4) {
    case 1: puts("No. Please try again."); break;
    case 2: puts("Wrong. Try once more."); break;
    case 3: puts("Dont give up!"); break;
    case 4: puts("No. Keep trying."); break;
    }
}

int main(void)
{
    int n, i, first = 0, wrong = 0;
    srand(time(NULL));
    puts("Welcome to flash card sums");
    printf("How many cards (1-5)? ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        int x = 1 + rand() % 9, y = 1 + rand() % 9, ans, tries = 0;
        do {
            printf("How much is %d plus %d? ", x, y);
            scanf("%d", &ans);
            tries++;
            if (ans != x + y) {
                wrongMessage();
                wrong++;
            }
        } while (ans != x + y);
        correctMessage();
        if (tries == 1) first++;
    }
    printf("Right on the first try: %d out of %d\n", first, n);
    printf("Wrong answers: %d\n", wrong);
    return 0;
}
