import java.util.*;
public class Main
{
//method to generate random number in the given range
public static int myRand(int low,int high)
{
Random rand=new Random();
return rand.nextInt((high-low)+1)+low;
}
//method to calculate the distance
public static double findDistance(int x1,int y1,int x2,int y2)
{
return Math.sqrt((x1-x2)*(x1-x2)+(y1-y2)*(y1-y2));
}
public static void main(String[] args)
{
Scanner sc=new Scanner(System.in);
int x=myRand(0,9); //victim x
int y=myRand(0,9); //victim y
int points=myRand(5,10);
System.out.println("Welcome to the vampire hunt game!");
System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
int ch=sc.nextInt();
if(ch==1)
System.out.println("Victim at "+x+" "+y);
System.out.println("You start with "+points+" blood points.");
while(true)
{
System.out.print("\nEnter your target x and y-coordinates (both 0-9): ");
int a=sc.nextInt();
int b=sc.nextInt();
//hunters shoot
int n=myRand(0,2);
if(n==1)
{
System.out.println("You were grazed by an arrow, oops.");
points=points-1;
}
if(n==2)
{
System.out.println("You were hit by an arrow, ouch.");
points=points-2;
}
//display distance
System.out.println("You are "+String.format("%.2f",findDistance(x,y,a,b))+" units from your victim.");
if(a==x&&b==y)
{
System.out.println("You bit your victim! S/he is now a vampire.");
break;
}
if(points<=0)
{
System.out.println("Sorry, you were shot too many times; game over");
break;
}
System.out.println("You have "+points+" blood points.");
}
sc.close();
}
}
