import java.util.*;
public class Main
{
  static String article(String w)
  {
    switch(w.charAt(0)){
      case 'a': return "an";
      case 'e': return "an";
      case 'i': return "an";
      case 'o': return "an";
      case 'u': return "an";
    }
    return "a";
  }
  public static void main(String[] args)
  {
    Scanner in=new Scanner(System.in);
    System.out.print("Name: "); String name=in.nextLine();
    System.out.print("Color: "); String col=in.nextLine();
    System.out.print("City: "); String city=in.nextLine();
    int days;
    do{
      System.out.print("Days: ");
      days=Integer.parseInt(in.nextLine().trim());
      if(days<1) System.out.println("Not a valid amount of days!");
    }while(days<1);
    System.out.print("Fee: ");
    double fee=Double.parseDouble(in.nextLine());
    System.out.println("\nHere is your letter:\n");
    System.out.println("Dear "+name+":");
    System.out.println("We're sorry we lost your bag!");
    System.out.println("We found "+article(col)+" "+col+" bag in "+city+".");
    System.out.println("It will reach you "+days+(days>1?" days":" day")+" late.");
    System.out.printf("We owe you $%.2f%n",Math.min(100,12.5*days)+fee);
    System.out.println("We hope you get to see "+city+" to someday, "+name+"!");
  }
}
