import java.util.*;
public class Months {
  public static void main(String[] args) {
    Random r = new Random();
    String[] list = "January February March April May June July August September October November December".split(" ");
    int n = 1 + r.nextInt(12);
    int d;
    if (n == 2) d = 28;
    else if (n % 2 == 0) d = 30;
    else d = 31;
    System.out.println("Month " + n + " is " + list[n-1] + " and it has " + d + " days");
  }
}
