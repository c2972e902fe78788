#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct hand { int c[30]; int n; int score; int aces; };
int values[13] = {11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10};

void give(struct hand *h) {
    int v = values[rand() % 13];
    h->c[h->n++] = v;
    h->score += v;
    if (v == 11) h->aces++;
    while (h->score > 21 && h->aces > 0) { h->score -= 10; h->aces--; }
}

void print(const char *name, struct hand *h) {
    printf("%s cards: ", name);
    for (int i = 0; i < h->n; i++) printf("%d ", h->c[i]);
    printf("Score: %d\n", h->score);
}

int main() {
    char ans;
    srand(time(NULL));
    do {
        struct hand p = {0}, d = {0};
        give(&p); give(&p); give(&d); give(&d);
        print("Your", &p);
        printf("Dealer shows %d\n", d.c[0]);
        while (p.score < 21) {
            printf("Take a card? ");
            scanf(" %c", &ans);
            if (ans != 'y') break;
            give(&p);
            print("Your", &p);
        }
        while (p.score <= 21 && d.score < 17) give(&d);
        print("Your final", &p);
        print("Dealer final", &d);
        if (p.score > 21) printf("You lose\n");
        else if (p.score > d.score) printf("You win\n");
        else if (p.score < d.score) printf("You lose\n");
        else printf("Draw\n");
        printf("Play again? ");
    } while (scanf(" %c", &ans) == 1 && ans == 'y');
    return 0;
}
