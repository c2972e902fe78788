import java.util.Scanner;

public class Main {
  public static int dice() {
    return (int) (Math.random() * 6 + 1);
  }

  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int one = dice(); int two = dice();
    int sum = one + two;
    System.out.println("Rolling the dice....");
    System.out.println("You got: " + one + ", " + two);
    System.out.println("Sum: " + sum);
    while (true) {
      if (sum >= 13) break;
      System.out.println("Type y to roll or n to stop");
      String str = sc.next();
      if (str.equals("n")) break;
      if (!str.equals("y")) {
        System.out.println("Thats not an option");
        continue;
      }
      int three = dice();
      sum += three;
      System.out.println("You got: " + three);
      System.out.println("Sum: " + sum);
    }

    if (sum > 13) {
      System.out.println("Oh no, you went bust. You lose, the computer wins.");
    } else {
      int sum2 = 0;
      for (int i = 1; sum2 < 10; i++) {
        int r = dice();
        System.out.println("Computer roll #" + i + ": " + r);
        sum2 += r;
      }
      System.out.println("Computer sum: " + sum2);
      if (sum2 > 13) { System.out.println("The computer went bust. You win :D"); }
      else if (sum2 < sum) { System.out.println("You win :D"); }
      else if (sum2 > sum) { System.out.println("You lose :("); }
      else { System.out.println("You tied :/"); }
    }
  }
}
