import java.util.*;
public class Calender {
public static void main(String[] args) {
	Scanner kb=new Scanner(System.in);
	System.out.println("Welcome to my calender program!!");
	System.out.println("what month do you want? (as a number)");
	int m=kb.nextInt();
	System.out.println("what year is it");
	int y=kb.nextInt();
	System.out.println("what day does it begin on? sunday is 0 and saterday is 6");
	int s=kb.nextInt();
	String n="";
	int d=31;
	if(m==1) n="January";
	if(m==2) { n="February"; d=28;
		if(y%4==0) d=29;
		if(y%100==0) d=28;
		if(y%400==0) d=29; }
	if(m==3) n="March";
	if(m==4) {n="April"; d=30;}
	if(m==5) n="May";
	if(m==6) {n="June"; d=30;}
	if(m==7) n="July";
	if(m==8) n="August";
	if(m==9) {n="September"; d=30;}
	if(m==10) n="October";
	if(m==11) {n="November"; d=30;}
	if(m==12) n="December";
	System.out.println("There are "+d+"days in it");
	System.out.println("\t\t"+n+" , "+y);
	System.out.println("Sun\tMon\tTues\tWed\tThurs\tFri\tSat");
	for(int i=0;i<s;i++) System.out.print("\t");
	for(int i=1;i<=d;i++){
		System.out.print(i+"\t");
		s++;
		if(s==7){System.out.println(); s=0;}
	}
}
}
