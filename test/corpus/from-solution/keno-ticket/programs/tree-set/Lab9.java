import java.util.*;
public class Lab9 {
  static Scanner key=new Scanner(System.in);
  static int get(int a,int b){
    while(true){
      System.out.println("Please type a number from 1 to 12");
      int n=Integer.parseInt(key.nextLine().trim());
      if(n>0&&n<13&&n!=a&&n!=b) return n;
      System.out.println("Sorry, it has to be in range and not a repeat.");
    }
  }
  public static void main(String[] args){
    int a=get(0,0), b=get(a,0), c=get(a,b), same=0;
    TreeSet<Integer> s=new TreeSet<>();
    while(s.size()<5) s.add((int)(Math.random()*12+1));
    System.out.println("Tonights draw:");
    for(int n:s){ System.out.println("  Ball "+n); if(n==a||n==b||n==c) same++; }
    if(same==0) System.out.println("0 matches. You win $0, better luck next time.");
    if(same==1) System.out.println("1 match. You win $2.");
    if(same==2) System.out.println("2 matches! You win $10.");
    if(same==3) System.out.println("3 matches!!! JACKPOT you win $75.");
  }
}
