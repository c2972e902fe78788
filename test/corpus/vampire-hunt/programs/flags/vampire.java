import java.util.*;
public class vampire {
public static int myRand(int low,int high){
Random r=new Random();
return r.nextInt(high+1-low)+low;
}
public static double findDistance(int x1,int y1,int x2,int y2){
int a=x1-x2; int b=y1-y2;
return Math.sqrt(a*a+b*b);
}
public static void main(String[] args){
Scanner s=new Scanner(System.in);
int bp=myRand(5,10); int x=myRand(0,9); int y=myRand(0,9);
boolean won=false;
System.out.println("welcome to vampire hunt");
System.out.println("do u want to cheet (1 yes 0 no)");
int ch=s.nextInt();
if(ch==1){ System.out.println("victom x: "+x); System.out.println("victom y: "+y); }
while(!won && bp>0){
System.out.println("bloodpoints left "+bp);
System.out.println("enter x and y cordinates");
int gx=s.nextInt(); int gy=s.nextInt();
System.out.println("distence is "+findDistance(gx,gy,x,y));
if(gx==x && gy==y) won=true;
else{
int ar=myRand(0,2);
if(ar==0) System.out.println("you didnt get hit");
if(ar==1) System.out.println("you got grased");
if(ar==2) System.out.println("you got hit");
bp=bp-ar;
}
}
if(won) System.out.println("you got the victom!! game over");
else System.out.println("no more blood, you loose");
}
}
