#include <stdio.h>
#include <string.h>

void getText(char *q, char *s){
	printf("%s\n> ", q);
	fgets(s, 100, stdin);
	s[strcspn(s, "\n")] = 0; //gets rid of the enter
}

int main(void){
	char who[100], col[100], town[100];
	int d = 0, i;
	double fee, pay = 0;
	getText("Who is the letter for?", who);
	getText("What color was the bag?", col);
	getText("What city is it in?", town);
	while(1){
		printf("How many days late?\n> ");
		scanf("%d", &d);
		if(d >= 1) break;
		printf("Sorry that is too low.\n");
	}
	printf("What did they pay for the bag?\n> ");
	scanf("%lf", &fee);
	printf("got all inputs\n");
	for(i = 0; i < d && pay < 100; i++)
		pay += 12.50;

	printf("Dear %s,\n\n", who);
	printf("We are sorry that we lost your bag. We have found %s %s bag in %s. ", strchr("aeiou", col[0]) ? "an" : "a", col, town);
	printf("It will reach you %d %s late.\n\n", d, d == 1 ? "day" : "days");
	printf("We owe you $%.2lf. We hope you get to see %s too someday, %s.\n\n", pay + fee, town, who);
	printf("Sincerly,\nPuddle Air\n");
	return 0;
}
