#include<stdio.h>
void digit(int d,char one,char five,char ten)
{
	if(d==9) printf("%c%c",one,ten);
	else if(d==4) printf("%c%c",one,five);
	else
	{
		if(d>=5){ printf("%c",five); d-=5; }
		while(d--) printf("%c",one);
	}
}
int main()
{
	int ch,n,a[20],i;
	while(1)
	{
		printf("\n\n*****MENU*****\n1.Binary\n2.Hexadecimal\n3.Roman\n4.Exit");
		printf("\nEnter ur choice :");
		scanf("%d",&ch);
		if(ch==4) return 0;
		if(ch<1||ch>4){ printf("\nInvalid input!!"); continue; }
		printf("\nEnter the no. :");
		scanf("%d",&n);
		if(n<1||n>3999){ printf("\nInvalid input!!"); continue; }
		switch(ch)
		{
		case 1: printf("\nBinary equivalant=");
			for(i=0;n>0;i++){ a[i]=n%2; n=n/2; }
			while(i>0) printf("%d",a[--i]);
			break;
		case 2: printf("\nHexadecimal equivalant=%#X",n);
			break;
		case 3: printf("\nRoman equivalant=");
			digit(n/1000,'M',' ',' ');
			digit(n/100%10,'C','D','M');
			digit(n/10%10,'X','L','C');
			digit(n%10,'I','V','X');
		}
	}
}
