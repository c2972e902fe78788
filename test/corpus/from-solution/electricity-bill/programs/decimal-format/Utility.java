import java.util.*;
import java.text.DecimalFormat;
public class Utility {
  static double energy(int k){
    double d=0;
    if(k>300){ d+=(k-300)*.25; k=300; }
    if(k>100){ d+=(k-100)*.15; k=100; }
    return d+k*.1;
  }
  public static void main(String[] x){
    Scanner sc=new Scanner(System.in); DecimalFormat f=new DecimalFormat("$0.00");
    System.out.println("Rates: 10c, 15c after 100 units, 25c after 300 units");
    System.out.print("What was the previous meter reading? ");
    int p=Integer.parseInt(sc.nextLine()),c;
    do{
      System.out.print("What is the current meter reading? ");
      c=Integer.parseInt(sc.nextLine());
      if(c<p) System.out.println("Error: smaller then the previous reading");
    }while(c<p);
    System.out.print("Are you paperless? (y/n) ");
    double fee=8;
    if(sc.nextLine().equalsIgnoreCase("y")){ fee-=1.5; System.out.println("Thanks for saving trees!"); }
    System.out.println("Usage: "+(c-p)+" units");
    System.out.println("Your energy charge is "+f.format(energy(c-p)));
    System.out.println("Your total bill is "+f.format(energy(c-p)+fee));
    if(c-p>400) System.out.println("Caution, you used over 400 units.");
    System.out.println("Have a nice day");
  }
}
