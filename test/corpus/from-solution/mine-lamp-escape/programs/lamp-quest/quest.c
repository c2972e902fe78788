#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int randomNum(int lo, int hi) {
    return rand() % (hi - lo + 1) + lo;
}

int main() {
    int togo = 40, fuel = 8, hp = 6, count = 0, n;
    char c;
    srand(time(0));
    puts("LAMP QUEST");

    while (hp > 0 && togo > 0 && fuel > 0) {
        printf("\n%d m to the exit. Oil %d. HP %d.\n", togo, fuel, hp);
        printf("Command? ");
        scanf(" %c", &c);
        switch (c) {
        case 'w':
            n = randomNum(3, 6);
            togo -= n;
            printf("Walked %d m.\n", n);
            break;
        case 'r':
            printf("Ran %d m.\n", randomNum(6, 10));
            togo -= randomNum(6, 10);
            if (randomNum(1, 3) == 1) {
                n = randomNum(2, 4);
                hp -= n;
                printf("Rock slide! Lost %d HP.\n", n);
            }
            break;
        case 's':
            if (randomNum(1, 2) == 2) {
                fuel += 3;
                puts("Picked up 3 oil.");
            } else
                puts("Nothing around.");
            break;
        case 'q':
            printf("Gave up after %d turns.\n", count);
            return 0;
        default:
            puts("Use w, r, s or q.");
            continue;
        }
        fuel--;
        count++;
    }
    if (hp <= 0) printf("Collapsed after %d turns.\n", count);
    else if (togo <= 0) printf("Escaped after %d turns!\n", count);
    else printf("Lamp went out after %d turns.\n", count);
    return 0;
}
