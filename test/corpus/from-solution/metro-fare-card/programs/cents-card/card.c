#include <stdio.h>

// everything is in cents because floats are imprecise
void show(char *label, int cents)
{
    printf("%s $%i.%02i\n", label, cents / 100, cents % 100);
}

int main(void)
{
    int cents = 500, used = 0, rides = 0;
    int n;
    int price[4] = {0, 225, 350, 475};

    while (1)
    {
        printf("1 Add\n2 Ride\n3 Summary\n4 Quit\nChoice: ");
        scanf("%i", &n);
        if (n == 4)
        {
            break;
        }
        else if (n == 1)
        {
            int d;
            printf("Dollars: ");
            scanf("%i", &d);
            if (d < 1)
                printf("Too small\n");
            else if (cents + d * 100 > 5000)
                printf("Too big\n");
            else
            {
                cents += d * 100;
                show("Balance", cents);
            }
        }
        else if (n == 2)
        {
            int z;
            printf("Zones: ");
            scanf("%i", &z);
            if (z < 1 || z > 3)
            {
                printf("Bad zone\n");
                continue;
            }
            if (rides % 4 != 3)
            {
                if (price[z] > cents)
                {
                    printf("No funds\n");
                    continue;
                }
                cents -= price[z];
                used += price[z];
                show("Fare", price[z]);
            }
            else printf("Free\n");
            rides++;
            show("Balance", cents);
        }
        else if (n == 3)
        {
            show("Balance", cents);
            printf("Rides %i\n", rides);
            show("Used", used);
        }
        else
            printf("Bad choice\n");
    }
    show("Balance", cents);
}
