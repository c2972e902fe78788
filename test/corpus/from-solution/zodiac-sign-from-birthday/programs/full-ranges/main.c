#include<stdio.h>
int main(){
 int m,d;
 printf("Enter your birth month\n");
 scanf("%d",&m);
 printf("Enter your birth date\n");
 scanf("%d",&d);
 if((m==12&&d>=22&&d<=31)||(m==1&&d>=1&&d<=19)) printf("Your Zodiac Sign is Capricorn");
 else if((m==1&&d>=20&&d<=31)||(m==2&&d>=1&&d<=18)) printf("Your Zodiac Sign is Aquarius");
 else if((m==2&&d>=19&&d<=29)||(m==3&&d>=1&&d<=20)) printf("Your Zodiac Sign is Pisces");
 else if((m==3&&d>=21&&d<=31)||(m==4&&d>=1&&d<=19)) printf("Your Zodiac Sign is  Aries");
 else if((m==4&&d>=20&&d<=30)||(m==5&&d>=1&&d<=20)) printf("Your Zodiac Sign is Taurus");
 else if((m==5&&d>=21&&d<=31)||(m==6&&d>=1&&d<=20)) printf("Your Zodiac sign Gemini");
 else if((m==6&&d>=21&&d<=30)||(m==7&&d>=1&&d<=22)) printf("Your Zodiac Sign is Cancer");
 else if((m==7&&d>=23&&d<=31)||(m==8&&d>=1&&d<=22)) printf("Your Zodiac Sign is Leo");
 else if((m==8&&d>=23&&d<=31)||(m==9&&d>=1&&d<=22)) printf("You Zodiac Sign is Virgo");
 else if((m==9&&d>=23&&d<=30)||(m==10&&d>=1&&d<=22)) printf("You Zodiac Sign is Libra");
 else if((m==10&&d>=23&&d<=31)||(m==11&&d>=1&&d<=21)) printf("You Zodiac Sign is Scorpio");
 else if((m==11&&d>=22&&d<=30)||(m==12&&d>=1&&d<=21)) printf("You Zodiac Sign is Sagittarius");
 else printf("Invalid Birth date");
 return 0;
}
