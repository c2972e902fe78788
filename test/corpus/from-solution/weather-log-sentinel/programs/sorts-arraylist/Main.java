import java.util.*;

public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    ArrayList<Integer> list = new ArrayList<Integer>();
    int x = 0;
    do {
      System.out.println("Input a temperture (-999 = exit)");
      x = in.nextInt();
      list.add(x);
    } while (x != -999);
    list.remove(list.size() - 1); //get rid of the -999

    if (list.isEmpty()) {
      System.out.println("The log is empty");
      return;
    }
    Collections.sort(list);
    double total = 0;
    for (int i = 0; i < list.size(); i++) total = total + list.get(i);
    double avg = Math.round(total / list.size() * 100) / 100.0;
    System.out.println("The count is: " + list.size());
    System.out.println("The mean is: " + avg);
    System.out.println("The low is: " + list.get(0));
    System.out.println("The high is: " + list.get(list.size()-1));
  }
}
