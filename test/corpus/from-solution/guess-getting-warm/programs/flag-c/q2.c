#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main(){
	int num,g,i=0,flag=0;
	srand(time(NULL));
	num=1+(int)(30.0*rand()/(RAND_MAX+1.0));
	printf("\t\tNUMBER GUESSING GAME");
	while(i<5){
		printf("\nEnter your guess:");
		scanf("%d",&g);
		if(g<1||g>30){printf("\nPlease enter in range");continue;}
		i++;
		if(g==num){flag=1;break;}
		if(g>num)printf("\nLower number please!");
		else printf("\nHigher number please!");
		if(g-num<=3&&num-g<=3)printf("\nYou are very near");
	}
	if(flag==1)printf("\nYou guessed the number in %d attempts",i);
	else printf("\nBetter luck next time,number was %d",num);
	return 0;
}
