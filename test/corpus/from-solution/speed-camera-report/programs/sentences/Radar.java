import java.util.Scanner;
public class Radar {
  public static void main(String[] args) {
    Scanner kb = new Scanner(System.in);
    System.out.println("Please enter the speed limit.");
    int limit = kb.nextInt();
    int count=0, bad=0, min=0, max=0, owed=0; double total=0;
    System.out.println("Please enter the first speed, or 0 to quit.");
    int x = kb.nextInt();
    while (x != 0) {
      if (x > 0) {
        if (count==0 || x<min) min = x;
        if (x>max) max = x;
        count++; total += x;
        int fine = 0;
        if (x > limit) fine = 40;
        if (x > limit+10) fine = 90;
        if (x > limit+20) fine = 200;
        if (fine == 0) System.out.println("This driver is not speeding.");
        else { bad++; owed += fine; System.out.println("This driver must pay " + fine + " dollars."); }
      } else System.out.println("That reading was thrown out.");
      System.out.println("Please enter the next speed, or 0 to quit.");
      x = kb.nextInt();
    }
    if (count > 0) {
      System.out.println("Out of " + count + " cars, " + bad + " were speeding.");
      System.out.println("Speeds went from " + min + " to " + max + " and the avarage was " + Math.round(total/count*10)/10.0 + ".");
      System.out.println("The fines come to " + owed + " dollars.");
    } else System.out.println("You did not enter any cars.");
  }
}
