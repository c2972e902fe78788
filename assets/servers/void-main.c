/* Calls a C program's `void main`, whose exit status would be whatever was left in a register. */
void playgrade_main(int count, char **args);

int main(int count, char **args) {
  playgrade_main(count, args);
  return 0;
}
