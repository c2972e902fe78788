import java.util.Scanner;

public class ElementQuiz {
  public static void main(String[] args) {
    String[][] data = {
      {"Gold", "Au"}, {"Silver", "Ag"}, {"Iron", "Fe"}, {"Sodium", "Na"},
      {"Potassium", "K"}, {"Lead", "Pb"}, {"Copper", "Cu"}, {"Tin", "Sn"}};
    for (int i = 0; i < data.length; i++) {
      int j = (int)(Math.random() * data.length);
      String[] temp = data[i];
      data[i] = data[j];
      data[j] = temp;
    }
    Scanner input = new Scanner(System.in);
    System.out.print("Enter the number of questions: ");
    int n = input.nextInt();
    while (n <= 0 || n > 8) {
      System.out.println("Invalid input");
      System.out.print("Enter the number of questions: ");
      n = input.nextInt();
    }
    int correctCount = 0;
    for (int i = 0; i < n; i++) {
      System.out.println("\nQuestion " + (i + 1) + " of " + n);
      System.out.print("Which symbol stands for " + data[i][0] + "? ");
      if (input.next().equalsIgnoreCase(data[i][1])) {
        System.out.println("Your answer is correct");
        correctCount++;
      }
      else
        System.out.println("Wrong, the correct answer should be " + data[i][1]);
    }
    double p = correctCount * 100.0 / n;
    System.out.printf("\nThe correct count is %d of %d, which is %.1f%%\n", correctCount, n, p);
    if (p >= 90) System.out.println("Grade: A");
    else if (p >= 80) System.out.println("Grade: B");
    else if (p >= 70) System.out.println("Grade: C");
    else System.out.println("Grade: F");
  }
}
