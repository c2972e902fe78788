import java.util.Scanner;
public class FizzBuzzLab {
  public static void main(String args[]) {
    Scanner input = new Scanner(System.in);
    System.out.print("Enter a number to count to: ");
    int n = input.nextInt();
    while (n < 1) {
      System.out.println("Must be at least 1");
      System.out.print("Enter a number to count to: ");
      n = input.nextInt();
    }
    int count = 0;
    for (int i = 1; i <= n; i++) {
      if (i % 3 == 0) {
        System.out.println("Fizz");
        count++;
      }
      else if (i % 5 == 0) {
        System.out.println("Buzz");
        count++;
      }
      else if (i % 3 == 0 && i % 5 == 0) {
        System.out.println("FizzBuzz");
        count++;
      }
      else System.out.println(i);
    }
    System.out.println("Replaced numbers: " + count);
  }
}
